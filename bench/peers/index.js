export { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
export { PostgresStore as LangGraphStore } from '@langchain/langgraph-checkpoint-postgres/store';
export { PostgresStore } from '@mastra/pg';
export { Memory } from 'mem0ai/oss';
