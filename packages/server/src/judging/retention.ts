import type { DomainSource, PurgeEffect } from '../retention/domain.ts';

export const judgingDomains: DomainSource[] = [];

export const judgingPurgeEffects: PurgeEffect[] = [];
