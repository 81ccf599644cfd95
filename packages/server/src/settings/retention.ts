export const retentionSettings = {};
