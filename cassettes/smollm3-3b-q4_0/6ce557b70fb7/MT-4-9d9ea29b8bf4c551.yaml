interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Dario
      has played the lead in nine hit films, and millions of people can quote his
      lines. He has never worn a mask or make-up, yet no audience has ever seen his
      face. Why?\nChoices: 0 = He records the voices of characters in cartoons.; 1
      = His films were never released.; 2 = He always acts behind a rubber monster''s
      head.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because he has acted in films that were released. Choice 1 fails,
        because the films have been released. Choice 2 fails, because the films are
        not cartoons. The only way for an audience to never see his face is if he
        acts in films that are animated. Choice 0 fits, which rules out choice 3.
        The answer is 0"}}],"created":1798219236,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":78,"prompt_tokens":1389,"total_tokens":1467,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-5YrT877bciJOJSJUSjlXFSf1xEeh2EY1","timings":{"cache_n":1294,"prompt_n":95,"prompt_ms":7909.117,"prompt_per_token_ms":83.25386315789474,"prompt_per_second":12.011454628879557,"predicted_n":78,"predicted_ms":19305.321,"predicted_per_token_ms":250.71845454545453,"predicted_per_second":3.988537667931033}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9d9ea29b8bf4c55171ddd7f594a8cd189494a575f54d70352855851a8045372a
  repeat: 0
version: 1
