import { HOUR } from '../clock.ts';
import type { Lifecycle } from '../services.ts';
import { evidenceHandlers } from './evidence.ts';
import { exportHandlers } from './export.ts';
import { purgeAuditEvents } from './purge.ts';

export const complianceHandlers = { ...evidenceHandlers, ...exportHandlers };

export const complianceLifecycle: Lifecycle = {
  jobs(services) {
    const { classifier } = services.settings;
    return classifier
      ? [{ name: 'audit.retention', everyMs: HOUR, run: () => purgeAuditEvents(services, classifier) }]
      : [];
  },
  banner({ settings: { classifier } }) {
    if (!classifier)
      return [
        'Compliance: off (KINDGI_COMPLIANCE_CLASSIFIER turns on /v1/compliance/* and purging audit events by kind)',
      ];
    const which = classifier.path ? `the classifier ${classifier.path}` : 'the shipped classifier';
    return [`Compliance: on, ${which}: /v1/compliance/*, and audit events purged by kind as it says`];
  },
};
