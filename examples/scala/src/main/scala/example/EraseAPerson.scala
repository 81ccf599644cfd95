package example

import com.kindgi.client.{Kindgi, Turn}
import com.kindgi.client.models._
import scala.concurrent.Await
import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.duration._
import scala.jdk.CollectionConverters._
import scala.jdk.FutureConverters._
import scala.util.Try

/** Records a turn with a made-up customer, then erases her through futures. */
object EraseAPerson {
  private val customer = "customer-204"

  def main(arguments: Array[String]): Unit = {
    val kindgi = Kindgi.create()
    val input = Map("userMessage" -> "Can you send my parcels to the office?")
    val begin = BeginRunBody.builder().agent("support").agentVersion("1.0.0").participantId(customer)

    // Where a field takes any JSON, the compiler lets a Scala collection through. The client does not.
    val unconverted = Try(kindgi.runs.begin(begin.input(input).build()))
    println(s"refused: ${unconverted.failed.get.getMessage.contains("asJava")}")

    val reply = kindgi.runs.turn(begin.input(input.asJava).build(), (turn: Turn[Run]) => {
      turn.remember("Wants parcels sent to the office.")
      "Noted."
    })
    println(s"reply: $reply")

    val subject = ErasureSubject.builder().kind(ErasureSubject.Kind.PARTICIPANT).id(customer).build()
    val erasure = for {
      started <- kindgi.async.memory.createErasure(ErasureSelector.builder().subject(subject).build()).asScala
      ended <- kindgi.async.call(() => kindgi.memory.waitForErasure(started.id)).asScala
    } yield ended
    println(s"erasure: ${Await.result(erasure, 1.minute).status}")
  }
}
