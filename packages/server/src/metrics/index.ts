import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { Histogram, type Registry } from 'prom-client';
import { hashSecret } from '../access/secret.ts';
import { SECOND } from '../clock.ts';
import { ApiError } from '../http/errors.ts';
import type { Lifecycle, Services } from '../services.ts';
import { readState } from './state.ts';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];

function serveMetrics(app: FastifyInstance, services: Services, token: string): void {
  const durations = new Histogram({
    name: 'kindgi_http_request_duration_seconds',
    help: "Time from a request's headers to the end of its answer, on this replica.",
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKETS,
    registers: [],
  });
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // The route's pattern and not the URL, which can hold a person's id.
    durations.observe(
      { method, route: routeOptions.url ?? 'none', status: statusCode },
      elapsedTime / SECOND,
    );
    done();
  });

  // Scrapes that overlap share one reading, so that a slow database does not pile them up.
  let reading: Promise<Registry> | undefined;
  app.get('/metrics', async (request, reply) => {
    const given = request.headers.authorization?.replace(/^Bearer +/i, '') ?? '';
    if (!timingSafeEqual(hashSecret(given), hashSecret(token)))
      throw new ApiError('auth-missing', 'Send KINDGI_METRICS_TOKEN as `Authorization: Bearer <token>`.');
    reading ??= readState(services).finally(() => {
      reading = undefined;
    });
    const registry = await reading;
    registry.registerMetric(durations);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

export const metricsLifecycle: Lifecycle = {
  http(app, services) {
    const { metricsToken } = services.settings;
    if (metricsToken) serveMetrics(app, services, metricsToken);
  },
  banner: ({ settings }) => (settings.metricsToken ? ['Metrics: at /metrics, for KINDGI_METRICS_TOKEN'] : []),
};
