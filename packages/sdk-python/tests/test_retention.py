import pytest

from kindgi.client import InvalidRequestError

POLICY = {"id": "shop/providers", "version": "1.0.0", "kind": "retention"}
SPEC = {"domain": "provider", "graceSeconds": 0, "mode": "purge"}


def test_publishes_a_policy_and_sweeps_what_it_covers(flavour, tenant, kindgi):
    client = flavour.client(**tenant)
    for name in ("kept", "removed"):
        kindgi.registry.register("provider", id=name, spec={})
    kindgi.registry.unregister("provider", "removed")

    published = flavour.result(client.policies.publish(**POLICY, spec=SPEC))

    assert str(published) == "policy_id='shop/providers' version='1.0.0'"
    assert flavour.result(client.policies.versions.get("shop/providers", "1.0.0")).spec == SPEC
    due = flavour.pages(client.retention.scheduled, past_grace_only=True)
    assert [(row.domain, row.policy_id) for row in due] == [("provider", "shop/providers")]
    assert flavour.result(client.retention.sweep(domain="provider")).total_purged == 1
    assert [entry.id for entry in kindgi.registry.list("provider").data] == ["kept"]


def test_a_refused_policy_names_its_field(kindgi):
    with pytest.raises(InvalidRequestError) as caught:
        kindgi.policies.publish(**POLICY, spec={**SPEC, "graceSeconds": -5})
    assert [issue.path for issue in caught.value.issues] == ["spec/graceSeconds"]


@pytest.mark.parametrize("body", [{"domian": "provider"}, {"domain": ""}])
def test_a_slip_in_a_sweeps_filter_does_not_widen_it(kindgi, body):
    with pytest.raises(InvalidRequestError, match=next(iter(body))):
        kindgi.retention.sweep(body)
