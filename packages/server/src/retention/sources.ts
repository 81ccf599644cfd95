import { artifactDomains } from '../artifacts/retention.ts';
import { evalDomains } from '../evals/retention.ts';
import { judgingDomains } from '../judging/retention.ts';
import type { DomainSource } from './domain.ts';

export const sources: DomainSource[] = [...artifactDomains, ...judgingDomains, ...evalDomains];
