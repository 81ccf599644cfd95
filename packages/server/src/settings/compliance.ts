export const complianceSettings = {};
