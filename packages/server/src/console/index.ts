import type { FastifyInstance } from 'fastify';
import type { Lifecycle, Services } from '../services.ts';
import { isBuilt, serveFiles } from './files.ts';
import { createLink, serveSignIn } from './sign-in.ts';

const served = new WeakMap<Services, { app: FastifyInstance; link?: string }>();

export const consoleLifecycle: Lifecycle = {
  async http(app, services) {
    serveSignIn(app, services);
    if (!isBuilt()) return;
    serveFiles(app);
    served.set(services, { app, link: services.settings.dev ? await createLink(services) : undefined });
  },

  banner(services) {
    const { app, link } = served.get(services) ?? {};
    if (!app) return ['Console: not built (run `npm run build`)'];
    const url = `${app.listeningOrigin.replace(/\/\/(0\.0\.0\.0|\[::\])/, '//127.0.0.1')}/console/`;
    // A browser never sends the fragment, so the secret reaches no access log.
    return [link ? `Console: ${url}#sign-in=${link} (signs in once, within an hour)` : `Console: ${url}`];
  },
};
