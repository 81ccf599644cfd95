import com.kindgi.client.Kindgi;
import com.kindgi.client.models.PolicyKind;
import com.kindgi.client.models.PublishPolicyBody;
import com.kindgi.client.models.RegisterEntryBody;
import com.kindgi.client.models.RegistryDomain;
import com.kindgi.client.models.RetentionDomain;
import com.kindgi.client.models.RetentionSweepBody;
import com.kindgi.client.resources.RetentionScheduledParams;
import java.util.Map;

/** Removes a made-up model provider, and purges it under a policy with no grace. */
public final class PurgeRemovedProviders {
  public static void main(String[] arguments) {
    Kindgi kindgi = Kindgi.create();
    kindgi
        .registry()
        .register(
            RegistryDomain.PROVIDER,
            RegisterEntryBody.builder().id("old-gateway").spec(Map.of()).build());
    kindgi.registry().unregister(RegistryDomain.PROVIDER, "old-gateway");

    var policy =
        PublishPolicyBody.builder()
            .id("removed-providers")
            .version("1.0.0")
            .kind(PolicyKind.RETENTION)
            .spec(Map.of("domain", RetentionDomain.PROVIDER, "graceSeconds", 0, "mode", "purge"))
            .build();
    System.out.println(kindgi.policies().publish(policy));

    kindgi
        .retention()
        .scheduledAll(RetentionScheduledParams.builder().pastGraceOnly(true).build())
        .forEach(
            item ->
                System.out.printf(
                    "due: %s %s, by %s%n", item.domain(), item.label(), item.policyId()));

    var sweep = RetentionSweepBody.builder().domain(RetentionDomain.PROVIDER).build();
    System.out.println("purged: " + kindgi.retention().sweep(sweep).totalPurged());
  }
}
