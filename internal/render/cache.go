package render

import "sync"

// cacheBytes bounds a Cache. A default board takes about 9 KB.
const cacheBytes = 4 << 20

// Cache keeps recently drawn boards, since small games pass through the same
// few positions. The zero value is ready, and it is safe for concurrent use.
type Cache struct {
	mu sync.Mutex
	// When young is half the budget it becomes old, and what was old is
	// dropped. A picture that is asked for again moves back to young.
	young, old map[string]Picture
	bytes      int
}

func (c *Cache) get(key string, draw func() Picture) Picture {
	c.mu.Lock()
	picture, isYoung := c.young[key]
	older, isOld := c.old[key]
	c.mu.Unlock()
	if isYoung {
		return picture
	}
	if picture = older; !isOld {
		picture = draw()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	size := len(key) + cap(picture.PNG) + len(picture.Alt)
	if c.young == nil || c.bytes+size > cacheBytes/2 {
		c.young, c.old, c.bytes = map[string]Picture{}, c.young, 0
	}
	c.young[key] = picture
	c.bytes += size
	return picture
}
