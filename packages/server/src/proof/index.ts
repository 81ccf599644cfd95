import { STALLED_MS } from '../http/bytes.ts';
import type { Handlers } from '../http/handler.ts';
import { exportAccess } from './access-export.ts';
import { doctorReport } from './doctor.ts';
import { lookupErasures } from './lookup.ts';
import { previewErasure } from './preview.ts';
import { erasureReceipt } from './receipt.ts';
import { scopeOf } from './survey.ts';

export const proofHandlers = {
  'memory.previewErasure': (call) => previewErasure(scopeOf(call, call.body)),
  'memory.lookupErasures': async (call) => ({ data: await lookupErasures(scopeOf(call, call.body)) }),
  'memory.getErasureReceipt': (call) => erasureReceipt(call, call.params.erasureId),
  'memory.exportAccess'(call) {
    call.request.socket.setTimeout(STALLED_MS);
    return exportAccess(scopeOf(call, call.body));
  },
  'doctor.report': doctorReport,
} satisfies Partial<Handlers>;
