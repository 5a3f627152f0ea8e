import { CARDS_TOPIC, type Topic } from "../library/model.ts";
import { counted } from "../markup/wording.ts";

export function topicUrl(topic: Topic): string {
  return `/rulings/${topic.slug}/`;
}

export function topicTile(topic: Topic): { title: string; description: string; url: string; note: string } {
  const { title, description, pages } = topic;
  return { title, description, url: topicUrl(topic), note: counted(pages.length, "question") };
}

/** The list of the pages that each play one card's rulings. */
export const CARDS_TOPIC_URL = `/rulings/${CARDS_TOPIC}/`;
