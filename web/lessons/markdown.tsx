// Lesson text. Markdown becomes elements, never an HTML string, so markup in a lesson file stays text.

import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { page } from "../state/page.js";

export function Markdown({ text, inline }: { text: string; inline?: boolean }) {
  const content = useMemo(() => {
    try {
      return elements(inline ? Lexer.lexInline(text) : Lexer.lex(text));
    } catch {
      // Nested too deeply for the stack.
      return text;
    }
  }, [text, inline]);
  return <>{content}</>;
}

/** A link out opens a new tab, so that it replaces neither the work nor an embed's frame. */
function link(href: string, content: ComponentChild): ComponentChild {
  if (href.startsWith("#") && page.peek()?.course?.isBuiltIn) return <a href={href}>{content}</a>;
  if (!/^https?:\/\//i.test(href)) return content;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {content}
    </a>
  );
}

function elements(tokens: Token[]): ComponentChild[] {
  return (tokens as MarkedToken[]).map(element);
}

function element(token: MarkedToken): ComponentChild {
  switch (token.type) {
    case "paragraph":
      return <p>{elements(token.tokens)}</p>;
    case "heading":
      return <h3>{elements(token.tokens)}</h3>;
    case "list": {
      const items = token.items.map((item, index) => <li key={index}>{elements(item.tokens)}</li>);
      return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
    }
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{elements(token.tokens)}</strong>;
    case "em":
      return <em>{elements(token.tokens)}</em>;
    case "link":
      return link(token.href, elements(token.tokens));
    case "text":
      return token.tokens ? elements(token.tokens) : token.text;
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}
