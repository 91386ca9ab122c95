<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for paths, alternates in entries %}{% for path in paths %}<url><loc>{{ site }}{{ path }}</loc>{% for language, other in alternates.items %}<xhtml:link rel="alternate" hreflang="{{ language }}" href="{{ site }}{{ other }}"/>{% endfor %}</url>
{% endfor %}{% endfor %}</urlset>
