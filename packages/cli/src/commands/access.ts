import { command, type Definition, group, listCommand } from '../core/command.ts';
import { choice, kindAndId, one, required, text } from '../core/flags.ts';

export const tokens: Definition = group('tokens', 'API keys', [
  command('mint', 'make a key; its secret is shown only this once', {
    alias: 'create',
    flags: {
      role: choice('--role <role>', 'member unless given', ['admin', 'member']),
      label: text('--label <text>', 'what the key is for'),
      for: one(
        '--for <kind:id>',
        'the user or service-account that it acts as',
        kindAndId(['user', 'service-account']),
      ),
      expiresAt: text('--expires-at <time>', 'when it stops working, as in 2030-01-31T00:00:00Z'),
    },
    run: ({ kindgi, flags }) => kindgi.tokens.mint(flags),
  }),
  listCommand('list', 'list keys, without their secrets', {
    flags: {},
    run: ({ kindgi, flags }) => kindgi.tokens.list(flags),
    columns: {
      ID: (key) => key.tokenId,
      ROLE: (key) => key.role,
      CREATED: (key) => key.createdAt,
      EXPIRES: (key) => key.expiresAt,
      REVOKED: (key) => key.revokedAt,
      LABEL: (key) => key.label,
    },
  }),
  command('get <token-id>', 'show a key', { run: ({ kindgi }, id) => kindgi.tokens.get(id) }),
  command('revoke <token-id>', 'stop a key at once', { run: ({ kindgi }, id) => kindgi.tokens.revoke(id) }),
]);

export const tenants: Definition = group('tenants', 'tenants, each with data and keys of its own', [
  command('create', "make a tenant and its admin key; takes the server's first admin token", {
    flags: { name: required(text('--name <name>', 'what it is called')) },
    run: ({ kindgi, flags }) => kindgi.tenants.create(flags),
  }),
]);

export const whoami: Definition = command('whoami', 'show the tenant and the rights of the key in use', {
  run: ({ kindgi }) => kindgi.identity.whoami(),
});
