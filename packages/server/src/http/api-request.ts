import type { FastifyRequest } from 'fastify';

/** Not a probe, and not one of the console's files. */
export const isApiRequest = ({ routeOptions }: FastifyRequest): boolean =>
  routeOptions.url?.startsWith('/v1/') === true;
