// The data that the site puts before private.js and report.js.

declare const PRIVATE_RULES: {
  stand_ins: Record<string, string>;
  names: { common: string; words: string; telling_length: number };
  public: { hosts: string };
  rules: { pattern: string; kinds: string[]; unless?: string; unless_before?: string; public?: boolean }[];
};

declare const REPORT: { address: string | null; say: Record<string, Record<string, string>> };

interface Window {
  errbookReport?: (view: HTMLElement, log: string, message: string, type: string, language: string) => void;
}
