# Generated from _async/turn.py by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from kindgi.generated.sync.recorder import Recorder
from kindgi._core import sync_io
from kindgi._core.errors import InvalidRequestError, KindgiApiError, invalid_argument
from kindgi._core.retry import is_refusal
from kindgi.generated import models
from kindgi.generated.sync_resources import Resources

RunT = TypeVar("RunT", bound="models.Run", covariant=True)


class Turn(Generic[RunT]):
    """A run that is being recorded. Set `output` before the block ends."""

    def __init__(self, resources: Resources, run: RunT, participant_id: str | None = None) -> None:
        self.run = run
        """As it began. After `resume_turn` it also has the `input`, the saved `state` and the `decision`."""
        self.conversation_id = run.agent.conversation_id if run.agent else None
        self.output: Any = None
        self._resources = resources
        self._participant_id = participant_id
        self._recorder = Recorder(resources.runs, run.id)
        self._refusal: KindgiApiError | None = None
        self._over = False

    @property
    def stopped(self) -> bool:
        """Whether the run was cancelled or erased, its lease lapsed, or a record was refused."""
        return self._refusal is not None

    def raise_if_stopped(self) -> None:
        """Call it between the steps of long work, so that none is done for a run that has been stopped."""
        if self._refusal:
            raise self._refusal

    def record(self, *records: models.RunRecord | Mapping[str, Any]) -> None:
        """Buffers records. They are stored in order, with the next heartbeat or when the turn ends."""
        if self._over:
            raise RuntimeError(
                f"The turn of run {self.run.id} is over: record before it ends or is suspended."
            )
        self.raise_if_stopped()
        for record in records:
            self._recorder.add(record)

    def flush(self) -> None:
        """Stores what is buffered now."""
        self._flush(even_if_empty=False)

    def remember(self, fact: str) -> str:
        """Remember a lasting fact about the user, such as a preference, for later conversations.

        Args:
            fact: One sentence that makes sense on its own.

        Returns:
            The id of the fact.
        """
        if not fact.strip():
            raise invalid_argument(("fact", "Must be a sentence."))
        # A model chooses only the words. Whose fact it is comes from the turn, so an erasure always finds it.
        if not self._participant_id and self.conversation_id:
            conversation = self._resources.conversations.get(self.conversation_id)
            self._participant_id = conversation.participant_id
        if not self._participant_id:
            raise invalid_argument(("participant_id", "The turn names nobody, so nothing can be remembered."))
        written = self._resources.memory.write_fact(
            type="remembered",
            content=fact,
            scope={"participant_id": self._participant_id, "thread_id": self.conversation_id},
            generated_by={"run_id": self.run.id},
        )
        return written.id

    def suspend(self, **fields: Any) -> models.SuspendRunResult:
        """Pauses the run until `resume_turn` takes it up. Takes the fields of `runs.suspend`."""
        self.flush()
        self.raise_if_stopped()
        suspension = self._resources.runs.suspend(self.run.id, **fields)
        self._over = True
        return suspension

    @contextmanager
    def _running(self, heartbeat_seconds: float) -> Iterator[None]:
        """Leaves the run completed, failed or suspended."""
        try:
            with sync_io.repeating(self._heartbeat, heartbeat_seconds):
                yield
            if not self._over:
                self._complete()
        except BaseException as error:
            if not self._over:
                self._fail(error)
            raise
        finally:
            self._over = True

    def _flush(self, *, even_if_empty: bool) -> None:
        try:
            self._recorder.flush(even_if_empty=even_if_empty)
        except KindgiApiError as error:
            if is_refusal(error) and not self._over:
                self._refusal = self._refusal or error
            raise

    def _heartbeat(self) -> None:
        if not self._over and not self.stopped:
            with suppress(KindgiApiError):
                self._flush(even_if_empty=True)

    def _complete(self) -> None:
        self.raise_if_stopped()
        records = self._recorder.flush_all_but_last()
        output = {} if self.output is None else {"output": self.output}
        self._resources.runs.end(self.run.id, {"status": "completed", "records": records, **output})

    def _fail(self, error: BaseException) -> None:
        end = self._resources.runs.end
        # Sent apart, so that a record or a message that is refused does not keep the run open.
        with suppress(KindgiApiError):
            self._recorder.flush()
        # The caller needs the first error. A run that can't be ended fails when its lease lapses.
        with suppress(KindgiApiError):
            try:
                end(self.run.id, status="failed", failure_message=str(error) or type(error).__name__)
            except InvalidRequestError:
                end(self.run.id, status="failed")
