package dev.brume.pipeline.tiled;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Streams TMX, TSX and TX into elements. A DOCTYPE is passed over, and a file that declares an entity is refused. */
final class XmlSyntax extends DefaultHandler2 {
    private static final Map<String, String> IMAGE_NAMES =
            Map.of("source", "image", "width", "imagewidth", "height", "imageheight", "trans", "transparentcolor");

    private final Path file;
    /** For each open tag, the element that takes what is inside it. */
    private final Deque<Element> open = new ArrayDeque<>();

    private final StringBuilder text = new StringBuilder();
    private @Nullable Locator locator;
    private @Nullable Element root;
    private @Nullable TileData tiles;
    private String encoding = "";

    private XmlSyntax(Path file) {
        this.file = file;
    }

    static Element read(Path file, InputStream bytes) throws IOException {
        XmlSyntax handler = new XmlSyntax(file);
        try {
            XMLReader parser = newParser();
            parser.setContentHandler(handler);
            parser.setErrorHandler(handler);
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.parse(new InputSource(bytes));
            return Objects.requireNonNull(handler.root);
        } catch (UnsupportedEncodingException e) {
            throw handler.error("declares the unknown encoding \"" + e.getMessage() + "\"; save it as UTF-8", e);
        } catch (SAXException e) {
            int line = e instanceof SAXParseException parse ? parse.getLineNumber() : handler.line();
            throw new FormatException(file + ":" + Math.max(1, line), describe(String.valueOf(e.getMessage())), e);
        } catch (IllegalArgumentException e) {
            throw handler.error(String.valueOf(e.getMessage()), e);
        }
    }

    private static XMLReader newParser() throws SAXException {
        try {
            XMLReader parser =
                    SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();
            parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parser.setFeature("http://xml.org/sax/features/external-general-entities", false);
            parser.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            // Newer JDKs count each &quot; against these, and no entity of the file's own gets that far.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String describe(String problem) {
        if (problem.contains("start and end within the same entity") || problem.contains("Premature end")) {
            return "is cut short: the XML ends too soon";
        }
        return problem.contains("UTF-8 sequence")
                ? "is not UTF-8 text; save it as UTF-8"
                : "is not valid XML: " + problem;
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw error("declares the entity \"" + name + "\", but entities are never expanded or fetched", null);
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        internalEntityDecl(name, "");
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        text.setLength(0);
        Element owner = open.peek();
        if (owner != null) {
            open.push(start(owner, tag, attributes));
            return;
        }
        root = fill(new Element(file, line(), tag), attributes);
        open.push(root);
        if (tag.equals("map")) {
            Layouts.checkSize(root);
        }
    }

    private Element start(Element owner, String tag, Attributes attributes) {
        switch (tag) {
            case "properties", "wangsets", "terraintypes", "animation" -> {}
            case "ellipse", "point", "capsule" -> owner.set(tag, "true");
            case "polygon", "polyline" -> owner.set(tag, Objects.requireNonNullElse(attributes.getValue("points"), ""));
            case "image" -> {
                for (int i = 0; i < attributes.getLength(); i++) {
                    String name = attributes.getQName(i);
                    owner.set(IMAGE_NAMES.getOrDefault(name, "image" + name), attributes.getValue(i));
                }
            }
            case "data" -> {
                fill(owner, attributes).oneOf("encoding", "xml", "csv", "base64");
                encoding = owner.word("encoding");
                startTiles(owner);
            }
            default -> {
                if (tag.equals("tile") && tiles instanceof ListedTiles listed) {
                    listed.add(fill(new Element(file, line(), tag), attributes).gid());
                    return owner;
                }
                Element child = fill(owner.add(tag, line()), attributes);
                if (tag.equals("chunk")) {
                    startTiles(child);
                }
                return child;
            }
        }
        return owner;
    }

    private void startTiles(Element owner) {
        tiles = encoding.equals("base64") ? new PackedTiles() : new ListedTiles();
        owner.setData(tiles);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        if (tiles != null) {
            tiles.append(characters, start, start + length);
        } else {
            text.append(characters, start, length);
        }
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        Element element = open.pop();
        if (tiles != null && (tag.equals("data") || tag.equals("chunk"))) {
            tiles.finish();
            tiles = null;
        } else if (tag.equals("text")) {
            element.set("text", text.toString());
        } else if ((tag.equals("property") || tag.equals("item"))
                && element.text("value").isEmpty()) {
            // Text of several lines is the content of its tag.
            element.set("value", text.toString());
        }
        text.setLength(0);
    }

    private static Element fill(Element element, Attributes attributes) {
        for (int i = 0; i < attributes.getLength(); i++) {
            element.set(attributes.getQName(i), attributes.getValue(i));
        }
        return element;
    }

    private int line() {
        return locator == null ? 1 : Math.max(1, locator.getLineNumber());
    }

    private FormatException error(String problem, @Nullable Exception cause) {
        return new FormatException(file + ":" + line(), problem, cause);
    }
}
