// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Background;

/** The calls of {@link CostResource}, as futures. */
public class CostResourceAsync {
  private final CostResource blocking;
  private final Background background;

  protected CostResourceAsync(CostResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CostRecordsResourceAsync records() { return new CostRecordsResourceAsync(blocking.records(), background); }
}
