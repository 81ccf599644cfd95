package com.kindgi.client;

import com.kindgi.client.models.ErasurePhase;
import com.kindgi.client.models.ErasureSelector;
import com.kindgi.client.models.ErasureSelectorKind;
import com.kindgi.client.models.ErasureStatus;
import com.kindgi.client.models.ErasureSubject;
import com.kindgi.client.models.Fact;
import com.kindgi.client.models.FactScope;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.WriteFactBody;
import java.time.Instant;
import java.util.Map;

/** Made-up requests that several tests use. */
final class Samples {
  static ErasureSelector person(String id) {
    return ErasureSelector.builder()
        .subject(ErasureSubject.builder().kind(ErasureSubject.Kind.PARTICIPANT).id(id).build())
        .build();
  }

  static Fact noteAbout(Kindgi kindgi, String person) {
    return kindgi
        .memory()
        .writeFact(
            WriteFactBody.builder()
                .type("note")
                .content("Likes tea")
                .scope(FactScope.builder().participantId(person).build())
                .build());
  }

  static MemoryErasure erase(Kindgi kindgi, String person) {
    return kindgi.memory().waitForErasure(kindgi.memory().createErasure(person(person)).id());
  }

  static MemoryErasure erasure(String status) {
    return MemoryErasure.builder()
        .id("e")
        .selectorKind(ErasureSelectorKind.PARTICIPANT)
        .status(ErasureStatus.of(status))
        .phase(ErasurePhase.SEED)
        .requestedBy("user:admin")
        .matchable(true)
        .counts(Map.of())
        .attempts(0)
        .lastError("persistence-error")
        .createdAt(Instant.EPOCH)
        .build();
  }
}
