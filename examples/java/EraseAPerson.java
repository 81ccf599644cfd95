import com.kindgi.client.AccessExport;
import com.kindgi.client.Kindgi;
import com.kindgi.client.SignedExports;
import com.kindgi.client.models.BeginRunBody;
import com.kindgi.client.models.ErasureSelector;
import com.kindgi.client.models.ErasureSubject;
import com.kindgi.client.models.ExportSigningKey;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.MessageRecord;
import com.kindgi.client.models.MessageRole;

/** Records a turn with a made-up customer, erases her, and checks the receipt. */
public final class EraseAPerson {
  private static final String CUSTOMER = "customer-204";

  public static void main(String[] arguments) {
    Kindgi kindgi = Kindgi.create();
    String question = "Can you send my parcels to the office?";
    var begin =
        BeginRunBody.builder()
            .agent("support")
            .agentVersion("1.0.0")
            .participantId(CUSTOMER)
            .input(question)
            .build();
    kindgi
        .runs()
        .turn(
            begin,
            turn -> {
              turn.record(MessageRecord.builder().role(MessageRole.USER).content(question).build());
              turn.remember("Wants parcels sent to the office.");
              return "Noted.";
            });

    var subject =
        ErasureSubject.builder().kind(ErasureSubject.Kind.PARTICIPANT).id(CUSTOMER).build();
    var person = ErasureSelector.builder().subject(subject).build();
    printFactsHeld(kindgi, person);

    MemoryErasure erasure =
        kindgi.memory().waitForErasure(kindgi.memory().createErasure(person).id());
    System.out.println("erasure: " + erasure.status());

    // An auditor would keep these keys, and check the receipt with no server.
    var keys =
        kindgi.exportSigningKeys().list().data().stream()
            .map(ExportSigningKey::publicKeyPem)
            .toList();
    var receipt = kindgi.memory().getErasureReceipt(erasure.id());
    System.out.println("receipt valid: " + SignedExports.verify(receipt, keys).valid());
    printFactsHeld(kindgi, person);
  }

  private static void printFactsHeld(Kindgi kindgi, ErasureSelector person) {
    try (AccessExport held = kindgi.memory().exportAccess(person)) {
      System.out.println(
          "facts held: "
              + held.stream().filter(entry -> entry.store().equals("memory_facts")).count());
    }
  }
}
