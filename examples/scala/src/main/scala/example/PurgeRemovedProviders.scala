package example

import com.kindgi.client.Kindgi
import com.kindgi.client.models._
import com.kindgi.client.resources.RetentionScheduledParams
import scala.jdk.CollectionConverters._

/** Removes a made-up model provider, and purges it under a policy with no grace. */
object PurgeRemovedProviders {
  def main(arguments: Array[String]): Unit = {
    val kindgi = Kindgi.create()
    val provider = RegisterEntryBody.builder().id("old-gateway").spec(Map.empty[String, Any].asJava).build()
    kindgi.registry.register(RegistryDomain.PROVIDER, provider)
    kindgi.registry.unregister(RegistryDomain.PROVIDER, provider.id)

    val spec = Map[String, Any]("domain" -> RetentionDomain.PROVIDER, "graceSeconds" -> 0, "mode" -> "purge")
    val policy = PublishPolicyBody.builder().id("removed-providers").version("1.0.0").kind(PolicyKind.RETENTION)
    println(kindgi.policies.publish(policy.spec(spec.asJava).build()))

    val due = kindgi.retention.scheduledAll(RetentionScheduledParams.builder().pastGraceOnly(true).build())
    for (item <- due.iterator.asScala) println(s"due: ${item.domain} ${item.label}, by ${item.policyId}")

    val sweep = RetentionSweepBody.builder().domain(RetentionDomain.PROVIDER).build()
    println(s"purged: ${kindgi.retention.sweep(sweep).totalPurged}")
  }
}
