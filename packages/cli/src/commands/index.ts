import { type Definition, group } from '../core/command.ts';
import { tenants, tokens, whoami } from './access.ts';
import { accessExport } from './access-export.ts';
import { approvals } from './approvals.ts';
import { backup, restore } from './backup.ts';
import { compliance } from './compliance.ts';
import { conversations } from './conversations.ts';
import { doctor } from './doctor.ts';
import { erasures } from './erasures.ts';
import { signedExports } from './exports.ts';
import { facts, search } from './facts.ts';
import { policies } from './policies.ts';
import { registry } from './registry.ts';
import { retention } from './retention.ts';
import { runs } from './runs.ts';
import { dev, serve } from './server.ts';

export const commands: Definition[] = [
  serve,
  dev,
  group('memory', 'what agents remember, and its erasure', [erasures, accessExport, facts, search]),
  conversations,
  runs,
  approvals,
  policies,
  retention,
  registry,
  compliance,
  signedExports,
  doctor,
  backup,
  restore,
  tokens,
  tenants,
  whoami,
];
