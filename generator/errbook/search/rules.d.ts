// The data that export.py puts before the scripts: logs/patterns.toml and search/rules.toml.

declare const LOG_RULES: {
  limits: Record<string, number>;
  match: Record<"word" | "insertion" | "slack" | "first_few" | "most_slack" | "opening" | "telling", number> &
    Record<"pivots" | "generic", string[]>;
  characters: Record<string, string>;
  entities: Record<string, string | undefined>;
  patterns: Record<string, string | string[]>;
  frameworks: Record<string, string[]>;
};

declare const SEARCH_RULES: {
  analysis: Record<"token" | "part" | "chinese" | "path", string> & { stems: [string, string][] };
  query: Record<
    "terms" | "typed_characters" | "typed_lines" | "tail" | "secondary" | "code" | "framework" | "translation",
    number
  > & { filler: number; fillers: string[] };
  rank: Record<"anchor_share" | "candidates" | "coverage_typed" | "coverage_log" | "brief", number> &
    Record<"coverage_beside_match", number>;
  reasons: Record<string, Record<"signature" | "value" | "words", string>>;
};

interface Window {
  /** Each file of the index calls this with its name and content. */
  errbookLoaded: (name: string, content: unknown) => void;
}
