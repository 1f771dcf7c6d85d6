import "./shareBar.css";

/** Decoration beside a number from 0 to 1. */
export const ShareBar = ({ share, colour }: { share: number | undefined; colour?: string }) => (
  <span
    class="share-bar"
    style={{ "--share": Math.min(Math.max(share || 0, 0), 1), color: colour }}
  />
);
