<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, so that importing this manages none of the build's own dependencies. -->
  <groupId>org.perceptron4j</groupId>
  <artifactId>perceptron-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>perceptron4j BOM</name>
  <description>One version for all modules of perceptron4j.</description>
  <inceptionYear>2027</inceptionYear>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>The perceptron4j maintainers</name>
    </developer>
  </developers>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.perceptron4j</groupId>
        <artifactId>perceptron-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.perceptron4j</groupId>
        <artifactId>perceptron-datasets</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.perceptron4j</groupId>
        <artifactId>perceptron-metrics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.perceptron4j</groupId>
        <artifactId>perceptron-plot</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.perceptron4j</groupId>
        <artifactId>perceptron-io</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- So that "mvn spotless:apply" runs over the whole project. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
