import { useState } from "preact/hooks";
import { api, readPages } from "../api/client";
import { useQuery } from "../api/useQuery";

const PAGE_SIZE = 40;

/** A conversation, oldest first. It is read again after each change, so every card shows its stored state. */
export function useHistory(conversation: "general" | "onboarding") {
  const [pages, setPages] = useState(1);
  const query = useQuery(async () => {
    const { items, hasMore } = await readPages(
      (cursor) => api.GET("/api/v1/chat/history", { params: { query: { conversation, cursor, limit: PAGE_SIZE } } }),
      pages,
    );
    return { messages: items.toReversed(), hasMore };
  }, [conversation, pages]);
  return { ...query, showEarlier: () => setPages(pages + 1) };
}

export type History = ReturnType<typeof useHistory>;
