export function Brand() {
  return (
    <p class="brand">
      <img src="/icon.svg" alt="" width="32" height="32" />
      Stead
    </p>
  );
}
