// The tag's types in the DOM, in JSX and in Vue. Those for a framework that is not installed are ignored.

import type { AnyEngine, Pictures, TableEvents } from "./api.js";
import type { BarajaTable } from "./element.js";

/** What a framework can set on the tag. */
export interface TableProps {
  engine?: AnyEngine | null | undefined;
  pictures?: Pictures | null | undefined;
  language?: string | null | undefined;
  game?: string | number | null | undefined;
  mirrored?: boolean | undefined;
  autoplay?: boolean | undefined;
  readonly?: boolean | undefined;
  cardRatio?: number | null | undefined;
  "card-ratio"?: number | string | null | undefined;
}

/** What the framework takes on any element, if it says so. */
type CommonProps<Tags> = "div" extends keyof Tags ? Omit<Tags["div"], "ref"> : unknown;

type JsxProps<Tags> = CommonProps<Tags> &
  TableProps & {
    ref?: { current: BarajaTable | null } | ((table: BarajaTable | null) => void) | null | undefined;
    onchange?: ((event: TableEvents["change"]) => void) | undefined;
    onnotice?: ((event: TableEvents["notice"]) => void) | undefined;
  };

type VueProps = TableProps & {
  onChange?: (event: TableEvents["change"]) => void;
  onNotice?: (event: TableEvents["notice"]) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "baraja-table": BarajaTable;
  }
  namespace JSX {
    interface IntrinsicElements {
      "baraja-table": JsxProps<IntrinsicElements>;
    }
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "baraja-table": JsxProps<IntrinsicElements>;
    }
  }
}

declare module "vue" {
  interface GlobalComponents {
    "baraja-table": new () => BarajaTable & { $props: VueProps };
  }
}
