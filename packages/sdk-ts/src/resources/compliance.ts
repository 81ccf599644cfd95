import type { Resources } from '../generated/resources.ts';
import type { SignedBundle } from '../generated/types.ts';
import { type Verification, verifySignedExport } from '../verify.ts';

type Generated = Resources['compliance'];

export interface Compliance extends Generated {
  evidence: Generated['evidence'] & {
    /** Check that a bundle is intact and was signed with this key. It makes no request. */
    verify(bundle: SignedBundle, publicKeyPem: string): Promise<Verification>;
  };
}

export const extendCompliance = (compliance: Generated): Compliance => ({
  ...compliance,
  evidence: {
    ...compliance.evidence,
    verify: (bundle, publicKeyPem) => verifySignedExport(bundle, { trustedKeys: [publicKeyPem] }),
  },
});
