import { type Definition, group } from '../core/command.ts';
import { tenants, tokens, whoami } from './access.ts';
import { approvals } from './approvals.ts';
import { conversations } from './conversations.ts';
import { erasures } from './erasures.ts';
import { facts, search } from './facts.ts';
import { runs } from './runs.ts';
import { dev, serve } from './server.ts';

export const commands: Definition[] = [
  serve,
  dev,
  group('memory', 'what agents remember, and its erasure', [erasures, facts, search]),
  conversations,
  runs,
  approvals,
  tokens,
  tenants,
  whoami,
];
