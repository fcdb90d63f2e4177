// Fails: frees-the-thread
export async function priceWithin() {
  return null;
}
