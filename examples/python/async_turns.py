"""Serves three made-up customers at once, then reads their runs back a page at a time."""

import asyncio

from kindgi.client import AsyncKindgi, apaginate, models

AGENT = "shop.greeter"


async def greet(kindgi: AsyncKindgi, customer: str) -> None:
    async with kindgi.runs.turn(agent=AGENT, input="Hello", participant_id=customer) as turn:
        turn.record(models.MessageRecord(role="user", content="Hello"))
        turn.output = "Welcome back."


async def main() -> None:
    async with AsyncKindgi() as kindgi:
        await asyncio.gather(*(greet(kindgi, f"customer-{number}") for number in range(3)))
        async for run in apaginate(kindgi.runs.list, agent_id=AGENT, limit=2):
            print(run.status)


asyncio.run(main())
