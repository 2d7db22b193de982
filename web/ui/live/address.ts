/** The secret of an address that the command `live` printed. Any other address has none. */
export function secretIn({ search }: Pick<URL, 'search'>): string | undefined {
  return new URLSearchParams(search).get('live') ?? undefined;
}
