// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Conversation;
import com.kindgi.client.models.ConversationPage;
import com.kindgi.client.models.Message;
import com.kindgi.client.models.MessagePage;
import com.kindgi.client.models.OpenConversationBody;
import com.kindgi.client.models.RecallBody;
import com.kindgi.client.models.RecallResult;
import com.kindgi.client.models.SearchConversationsBody;
import java.util.stream.Stream;

/** The operations under <code>conversations</code>. */
public class ConversationsResource {
  protected final Transport transport;

  protected ConversationsResource(Transport transport) { this.transport = transport; }

  /**
   * Open a conversation.
   * <p><code>POST /v1/conversations</code>.
   */
  public Conversation open(OpenConversationBody body, CallOptions options) {
    return transport.fetch(Conversation.class,
        new Call("POST", "/v1/conversations", options).json(body).keyed());
  }
  public Conversation open(OpenConversationBody body) { return open(body, CallOptions.DEFAULT); }

  /**
   * List conversations.
   * <p><code>GET /v1/conversations</code>.
   */
  public ConversationPage list(ConversationsListParams params, CallOptions options) {
    return transport.fetch(ConversationPage.class,
        new Call("GET", "/v1/conversations", options).query(params));
  }
  public ConversationPage list() { return list(null, CallOptions.DEFAULT); }
  public ConversationPage list(ConversationsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Conversation> listAll(ConversationsListParams params, CallOptions options) {
    return transport.items(ConversationPage.class, ConversationPage::data, ConversationPage::nextCursor,
        new Call("GET", "/v1/conversations", options).query(params));
  }
  public Stream<Conversation> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Conversation> listAll(ConversationsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * List one person's conversations. A POST, so that the person's id stays out of URLs and access logs.
   * <p><code>POST /v1/conversations/search</code>. Not on a Kindgi runtime.
   */
  public ConversationPage search(SearchConversationsBody body, CallOptions options) {
    return transport.fetch(ConversationPage.class,
        new Call("POST", "/v1/conversations/search", options).json(body));
  }
  public ConversationPage search(SearchConversationsBody body) { return search(body, CallOptions.DEFAULT); }

  /** Every item of {@link #search}. A page is fetched when the stream reaches it. */
  public Stream<Conversation> searchAll(SearchConversationsBody body, CallOptions options) {
    return transport.items(ConversationPage.class, ConversationPage::data, ConversationPage::nextCursor,
        new Call("POST", "/v1/conversations/search", options).json(body));
  }
  public Stream<Conversation> searchAll(SearchConversationsBody body) { return searchAll(body, CallOptions.DEFAULT); }

  /**
   * Search past messages. Give <code>query</code> to match words or <code>embedding</code> to rank by cosine
   * similarity.
   * <p><code>POST /v1/conversations/recall</code>. Not on a Kindgi runtime.
   */
  public RecallResult recall(RecallBody body, CallOptions options) {
    return transport.fetch(RecallResult.class,
        new Call("POST", "/v1/conversations/recall", options).json(body));
  }
  public RecallResult recall(RecallBody body) { return recall(body, CallOptions.DEFAULT); }

  /**
   * Get a conversation.
   * <p><code>GET /v1/conversations/{conversationId}</code>.
   */
  public Conversation get(String conversationId, CallOptions options) {
    return transport.fetch(Conversation.class,
        new Call("GET", "/v1/conversations/{conversationId}", options).path("conversationId", conversationId));
  }
  public Conversation get(String conversationId) { return get(conversationId, CallOptions.DEFAULT); }

  /**
   * List a conversation's messages.
   * <p><code>GET /v1/conversations/{conversationId}/messages</code>.
   */
  public MessagePage messages(String conversationId, ConversationsMessagesParams params, CallOptions options) {
    return transport.fetch(MessagePage.class,
        new Call("GET", "/v1/conversations/{conversationId}/messages", options)
            .path("conversationId", conversationId).query(params));
  }
  public MessagePage messages(String conversationId) { return messages(conversationId, null, CallOptions.DEFAULT); }
  public MessagePage messages(String conversationId, ConversationsMessagesParams params) {
    return messages(conversationId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #messages}. A page is fetched when the stream reaches it. */
  public Stream<Message> messagesAll(String conversationId, ConversationsMessagesParams params, CallOptions options) {
    return transport.items(MessagePage.class, MessagePage::data, MessagePage::nextCursor,
        new Call("GET", "/v1/conversations/{conversationId}/messages", options)
            .path("conversationId", conversationId).query(params));
  }
  public Stream<Message> messagesAll(String conversationId) {
    return messagesAll(conversationId, null, CallOptions.DEFAULT);
  }
  public Stream<Message> messagesAll(String conversationId, ConversationsMessagesParams params) {
    return messagesAll(conversationId, params, CallOptions.DEFAULT);
  }

  /**
   * Close a conversation to new turns.
   * <p><code>POST /v1/conversations/{conversationId}/close</code>.
   */
  public Conversation close(String conversationId, CallOptions options) {
    return transport.fetch(Conversation.class,
        new Call("POST", "/v1/conversations/{conversationId}/close", options)
            .path("conversationId", conversationId).keyed());
  }
  public Conversation close(String conversationId) { return close(conversationId, CallOptions.DEFAULT); }

  /**
   * Delete a conversation. It leaves reads at once, and stays stored until a retention policy purges it or an
   * erasure reaches it.
   * <p><code>POST /v1/conversations/{conversationId}/unregister</code>.
   */
  public Conversation unregister(String conversationId, CallOptions options) {
    return transport.fetch(Conversation.class,
        new Call("POST", "/v1/conversations/{conversationId}/unregister", options)
            .path("conversationId", conversationId).keyed());
  }
  public Conversation unregister(String conversationId) { return unregister(conversationId, CallOptions.DEFAULT); }
}
