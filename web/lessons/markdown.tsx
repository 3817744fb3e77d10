// Lesson text. Markdown becomes elements, never an HTML string, so markup in a lesson file stays text.

import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChild } from "preact";

export function Markdown({ text, inline }: { text: string; inline?: boolean }) {
  return <>{elements(inline ? Lexer.lexInline(text) : Lexer.lex(text))}</>;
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
      const items = token.items.map((item) => <li key={item.raw}>{elements(item.tokens)}</li>);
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
      return <a href={token.href}>{elements(token.tokens)}</a>;
    case "text":
      return token.tokens ? elements(token.tokens) : token.text;
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}
