/** A reply is plain text, in which a line that starts with "- " belongs to a list. */
export function ReplyText({ text }: { text: string }) {
  const blocks = text.match(/(?:^- .*\n?)+|^.+/gm) ?? [];
  return (
    <div class="reply">
      {blocks.map((block, index) =>
        block.startsWith("- ") ? (
          <ul key={index}>
            {block
              .trimEnd()
              .split("\n")
              .map((line, position) => (
                <li key={position}>{line.slice(2)}</li>
              ))}
          </ul>
        ) : (
          <p key={index}>{block}</p>
        ),
      )}
    </div>
  );
}
