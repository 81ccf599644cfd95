import type { Handlers } from '../http/handler.ts';
import type { Lifecycle } from '../services.ts';
import { exportAccess } from './access-export.ts';
import { lookupErasures } from './lookup.ts';
import { previewErasure } from './preview.ts';
import { erasureReceipt } from './receipt.ts';
import { scopeOf } from './survey.ts';

export const proofHandlers = {
  'memory.previewErasure': (call) => previewErasure(scopeOf(call, call.body)),
  'memory.lookupErasures': async (call) => ({ data: await lookupErasures(scopeOf(call, call.body)) }),
  'memory.getErasureReceipt': (call) => erasureReceipt(call, call.params.erasureId),
  'memory.exportAccess': (call) => exportAccess(scopeOf(call, call.body)),
} satisfies Partial<Handlers>;

export const proofLifecycle: Lifecycle = {};
