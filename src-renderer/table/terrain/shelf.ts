const weightOf = (image: ImageBitmap): number => image.width * image.height * 4;

/** Pictures kept up to a weight in bytes. The one longest unused goes first. */
export class Shelf {
  private readonly images = new Map<string, ImageBitmap>();
  private readonly limit: number;
  private weight = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  has(key: string): boolean {
    return this.images.has(key);
  }

  get(key: string): ImageBitmap | undefined {
    const image = this.images.get(key);
    if (image) {
      this.images.delete(key);
      this.images.set(key, image);
    }
    return image;
  }

  /** Pictures that are `needed` stay, even over the limit. */
  put(key: string, image: ImageBitmap, needed: (key: string) => boolean = () => false): void {
    this.discard(key);
    this.weight += weightOf(image);
    for (const old of this.images.keys()) {
      if (this.weight <= this.limit) break;
      if (!needed(old)) this.discard(old);
    }
    this.images.set(key, image);
  }

  clear(): void {
    for (const key of this.images.keys()) this.discard(key);
  }

  private discard(key: string): void {
    const image = this.images.get(key);
    if (!image) return;
    this.weight -= weightOf(image);
    this.images.delete(key);
    image.close();
  }
}
