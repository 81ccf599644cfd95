import type { ApiPromise, CallOptions } from '../core/call.ts';
import type { Resources } from '../generated/resources.ts';
import type {
  PolicyKind,
  PublishPolicyBody,
  PublishPolicyResult,
  RetentionPolicySpec,
  WrappedRetentionPolicySpec,
} from '../generated/types.ts';

/** A policy to publish. Its `kind` decides the type of its `spec`. */
export type NewPolicy = Omit<PublishPolicyBody, 'kind' | 'spec'> &
  (
    | { kind: 'retention'; spec: RetentionPolicySpec | WrappedRetentionPolicySpec }
    | { kind: Exclude<PolicyKind, 'retention'>; spec: PublishPolicyBody['spec'] }
  );

export interface Policies extends Omit<Resources['policies'], 'publish'> {
  /** Publish a version of a policy. A version never changes, and the highest active one applies. Takes an admin key. */
  publish(policy: NewPolicy, options?: CallOptions): ApiPromise<PublishPolicyResult>;
}
