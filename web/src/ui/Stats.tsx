/** A row of headline figures. */
export function Stats({ stats }: { stats: readonly (readonly [label: string, value: string | number])[] }) {
  return (
    <dl class="stats">
      {stats.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
