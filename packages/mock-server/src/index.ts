export { type Mock, type MockOptions, startMock } from './mock.ts';
export { startTestServer, type TestServer, type TestServerOptions } from './test-server.ts';
