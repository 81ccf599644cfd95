import { accessDomains } from '../access/retention.ts';
import { artifactDomains } from '../artifacts/retention.ts';
import { evalDomains } from '../evals/retention.ts';
import { judgingDomains } from '../judging/retention.ts';
import { policyDomains } from '../policies/retention.ts';
import { registryDomains } from '../registry/retention.ts';
import { anchorDomains } from './anchors.ts';
import type { Domain, DomainSource } from './domain.ts';

export const sources: DomainSource[] = [
  ...registryDomains,
  ...anchorDomains,
  ...policyDomains,
  ...accessDomains,
  ...artifactDomains,
  ...judgingDomains,
  ...evalDomains,
];

export const sourcesOf = (domain: Domain): DomainSource[] =>
  sources.filter((source) => source.domain === domain);
