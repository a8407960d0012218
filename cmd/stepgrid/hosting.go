package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/stepgrid/stepgrid/internal/preview"
	"github.com/stepgrid/stepgrid/internal/site"
	"github.com/stepgrid/stepgrid/internal/textfile"
)

const defaultAddress = "127.0.0.1:8080"

func checkBase(base string) error {
	u, err := url.Parse(base)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return fmt.Errorf("--base: %q is not an address such as https://example.org/stepgrid/", base)
	}
	return nil
}

func serveCommand() *cobra.Command {
	var address, base string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground, with oEmbed and preview pictures for its links",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(address); err != nil {
				return fmt.Errorf("--addr: %q is not HOST:PORT, such as %s", address, defaultAddress)
			}
			if err := checkBase(base); base != "" && err != nil {
				return err
			}
			files, err := site.Embedded()
			if err != nil {
				return failure{err}
			}
			listener, err := net.Listen("tcp", address)
			if err != nil && !cmd.Flags().Changed("addr") {
				listener, err = net.Listen("tcp", "127.0.0.1:0") // the usual port is taken: any will do
			}
			if err != nil {
				return failure{fmt.Errorf("%w; choose another address with --addr", err)}
			}
			server := &http.Server{
				Handler:           preview.Handler(files, site.Handler(files), base, preview.Usual),
				ReadHeaderTimeout: 10 * time.Second,
				IdleTimeout:       time.Minute,
			}
			defer context.AfterFunc(cmd.Context(), func() { _ = server.Close() })()
			cmd.Printf("The playground is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return failure{err}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&address, "addr", defaultAddress, "where to listen")
	cmd.Flags().StringVar(&base, "base", "", "the site's public address, if a proxy gives it another host or path")
	return cmd
}

func siteCommand() *cobra.Command {
	var dir, base string
	var force bool
	cmd := &cobra.Command{
		Use:                   "site -o DIR [--base URL] [--force]",
		Short:                 "Write the static site, ready for any host",
		Args:                  cobra.NoArgs,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if dir == "" {
				return errors.New("name the folder to write with -o, as in -o public/stepgrid")
			}
			if err := checkBase(base); base != "" && err != nil {
				return err
			}
			files, err := site.Embedded()
			if err != nil {
				return failure{err}
			}
			setAside, err := site.Write(files, dir, base, force)
			if setAside != nil {
				cmd.PrintErrln("What was in the way is now", strings.Join(setAside, ", "))
			}
			if errors.As(err, &site.InTheWay{}) {
				err = fmt.Errorf("%w; give the site a folder of its own, or set those aside with --force", err)
			}
			if err != nil {
				return fileFailure(dir, err)
			}
			cmd.Printf("Wrote the site to %s\n", textfile.Printable(dir))
			return nil
		},
	}
	cmd.Flags().StringVarP(&dir, "output", "o", "", "the folder to write; other files in it stay")
	cmd.Flags().StringVar(&base, "base", "", "the address that copied links and snippets should point at")
	cmd.Flags().BoolVar(&force, "force", false, "rename the files that are in the way to NAME.bak")
	return cmd
}
