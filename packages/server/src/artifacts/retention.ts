import type { DomainSource } from '../retention/domain.ts';

export const artifactDomains: DomainSource[] = [];
