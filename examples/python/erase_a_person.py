"""Records a turn with a made-up customer, erases them, and checks the receipt offline."""

from kindgi.client import Kindgi, models, verify_signed_export

CUSTOMER = "customer-204"

with Kindgi() as kindgi:
    question = "Please send parcels to my office from now on."
    with kindgi.runs.turn(agent="shop.support", input=question, participant_id=CUSTOMER) as turn:
        turn.record(models.MessageRecord(role="user", content=question))
        turn.remember("Wants parcels sent to the office.")
        turn.output = "I will."

    person = models.ErasureSubject(kind="participant", id=CUSTOMER)
    preview = kindgi.memory.preview_erasure(subject=person)
    print(f"Facts to erase: {preview.counts['memory_facts']}")

    started = kindgi.memory.create_erasure(subject=person)
    erasure = kindgi.memory.wait_for_erasure(started.id, timeout=60)
    print(f"Erasure: {erasure.status}")

    receipt = kindgi.memory.get_erasure_receipt(erasure.id)
    verification = verify_signed_export(receipt, trusted_keys=kindgi.export_signing_keys.list().data)
    print(f"Receipt is valid: {verification.valid}")
