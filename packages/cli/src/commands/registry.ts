import type { RegistryDomain } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { json, text } from '../core/flags.ts';

const version = text('--version <version>', 'for an agent, flow, tool or eval_suite');

export const registry: Definition = group(
  'registry',
  'definitions, by domain: agent, flow, tool, eval_suite, guardrail, mcp_endpoint, env, secret, org, provider, service_account',
  [
    command('register <domain> <id>', 'store a definition', {
      flags: {
        spec: json<Record<string, unknown>>('--spec <json>', 'the definition; {} unless given'),
        version,
        orgId: text('--org <id>', 'for an env, secret or mcp_endpoint, the org that it belongs to'),
      },
      run: ({ kindgi, flags: { spec = {}, ...body } }, domain, id) =>
        kindgi.registry.register(domain as RegistryDomain, { id, spec, ...body }),
    }),
    listCommand('list <domain>', "list a domain's entries", {
      flags: {},
      run: ({ kindgi, flags }, domain) => kindgi.registry.list(domain as RegistryDomain, flags),
      columns: {
        ID: (entry) => entry.id,
        VERSION: (entry) => entry.version,
        ORG: (entry) => entry.orgId,
        CREATED: (entry) => entry.createdAt,
        SPEC: (entry) => entry.spec,
      },
    }),
    ...(
      [
        ['get', 'show an entry'],
        ['unregister', 'delete an entry; it is kept until a sweep purges it'],
        ['reinstate', 'bring back a deleted entry'],
      ] as const
    ).map(([verb, description]) =>
      command(`${verb} <domain> <id>`, description, {
        flags: { version },
        run: ({ kindgi, flags }, domain, id) => kindgi.registry[verb](domain as RegistryDomain, id, flags),
      }),
    ),
  ],
);
