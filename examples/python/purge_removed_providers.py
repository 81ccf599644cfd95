"""Publishes a retention policy, removes a record that it covers, and sweeps that away."""

from kindgi.client import ConflictError, Kindgi, paginate

with Kindgi() as kindgi:
    try:
        kindgi.policies.publish(
            id="shop.removed-providers",
            version="1.0.0",
            kind="retention",
            spec={"domain": "provider", "graceSeconds": 0, "mode": "purge"},
        )
    except ConflictError as error:
        # A version is published once, so a second run of this program finds it there.
        if error.server_code != "policy-already-registered":
            raise

    kindgi.registry.register("provider", id="trial-model", spec={"region": "eu"})
    kindgi.registry.unregister("provider", "trial-model")

    for due in paginate(kindgi.retention.scheduled, domain="provider", past_grace_only=True):
        print(f"Due: {due.label}, under {due.policy_id}")

    print(f"Purged: {kindgi.retention.sweep(domain='provider').total_purged}")
