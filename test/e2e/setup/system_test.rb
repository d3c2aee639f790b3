# frozen_string_literal: true

require_relative "project_case"

class SystemTest < ProjectCase
  def setup
    super
    fake "apt-get", <<~SH
      echo "$*" >>"$HOME/calls"
      [ "$1" != install ] || { touch "$PATH/Xvfb" && chmod +x "$PATH/Xvfb"; }
    SH
    fake "ldconfig", "echo libEGL_mesa.so.0 libGLX_mesa.so.0"
  end

  def test_root_installs_only_what_is_missing_and_only_once
    fake "id", "echo 0"
    2.times { assert_status 0, shell("system", "provide Xvfb Mesa") }

    assert_equal "update -qq\ninstall --yes --no-remove --no-install-recommends xvfb\n", File.read("#{folder}/calls")
  end

  def test_another_user_installs_through_sudo_that_needs_no_password
    fake "id", "echo 1000"
    fake "sudo", '[ "$1" = -n ] && shift && exec "$@"'

    assert_status 0, shell("system", "provide Xvfb")
    assert_path_exists "#{folder}/path/Xvfb"
  end

  def test_without_the_right_to_install_it_gives_the_command
    fake "id", "echo 1000"
    fake "ldconfig", "true"
    result = shell("system", "provide Xvfb Mesa")

    assert_status 1, result
    assert_match(/missing: Xvfb Mesa\. Install with: sudo apt-get install .* xvfb libegl-mesa0/, result.err)
    refute_path_exists "#{folder}/calls"
  end

  def test_a_failed_installation_is_reported
    fake "id", "echo 0"
    fake "apt-get", "exit 100"
    result = shell("system", "provide Xvfb")

    assert_status 1, result
    assert_includes result.err, "missing: Xvfb."
  end
end
