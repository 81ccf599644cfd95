// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Conversation;
import com.kindgi.client.models.ConversationPage;
import com.kindgi.client.models.MessagePage;
import com.kindgi.client.models.OpenConversationBody;
import com.kindgi.client.models.RecallBody;
import com.kindgi.client.models.RecallResult;
import com.kindgi.client.models.SearchConversationsBody;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ConversationsResource}, as futures. */
public class ConversationsResourceAsync {
  private final ConversationsResource blocking;
  private final Background background;

  protected ConversationsResourceAsync(ConversationsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Conversation> open(OpenConversationBody body) {
    return background.call(() -> blocking.open(body));
  }
  public CompletableFuture<Conversation> open(OpenConversationBody body, CallOptions options) {
    return background.call(() -> blocking.open(body, options));
  }

  public CompletableFuture<ConversationPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ConversationPage> list(ConversationsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<ConversationPage> list(ConversationsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<ConversationPage> search(SearchConversationsBody body) {
    return background.call(() -> blocking.search(body));
  }
  public CompletableFuture<ConversationPage> search(SearchConversationsBody body, CallOptions options) {
    return background.call(() -> blocking.search(body, options));
  }

  public CompletableFuture<RecallResult> recall(RecallBody body) {
    return background.call(() -> blocking.recall(body));
  }
  public CompletableFuture<RecallResult> recall(RecallBody body, CallOptions options) {
    return background.call(() -> blocking.recall(body, options));
  }

  public CompletableFuture<Conversation> get(String conversationId) {
    return background.call(() -> blocking.get(conversationId));
  }
  public CompletableFuture<Conversation> get(String conversationId, CallOptions options) {
    return background.call(() -> blocking.get(conversationId, options));
  }

  public CompletableFuture<MessagePage> messages(String conversationId) {
    return background.call(() -> blocking.messages(conversationId));
  }
  public CompletableFuture<MessagePage> messages(String conversationId, ConversationsMessagesParams params) {
    return background.call(() -> blocking.messages(conversationId, params));
  }
  public CompletableFuture<MessagePage> messages(
      String conversationId, ConversationsMessagesParams params, CallOptions options) {
    return background.call(() -> blocking.messages(conversationId, params, options));
  }

  public CompletableFuture<Conversation> close(String conversationId) {
    return background.call(() -> blocking.close(conversationId));
  }
  public CompletableFuture<Conversation> close(String conversationId, CallOptions options) {
    return background.call(() -> blocking.close(conversationId, options));
  }

  public CompletableFuture<Conversation> unregister(String conversationId) {
    return background.call(() -> blocking.unregister(conversationId));
  }
  public CompletableFuture<Conversation> unregister(String conversationId, CallOptions options) {
    return background.call(() -> blocking.unregister(conversationId, options));
  }
}
